#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

/// The pieces of a self-contained report.
namespace sparseye::html {

/// Text made safe for an element or a quoted attribute, in HTML or SVG.
std::string escape(std::string_view text);

/// `pattern` with each {} replaced by the next of `parts`, which go in as they are.
std::string fill(std::string_view pattern, std::initializer_list<std::string_view> parts);

/// With this many decimals, and a point in any locale.
std::string fixed(double value, int decimals);

std::string jpegUrl(std::span<const std::uint8_t> file);

/// A styled document, which may load nothing and run nothing.
std::string page(std::string_view title, std::string_view body);

}  // namespace sparseye::html

#include "sparseye/evaluation/html.hpp"

#include <cmath>

namespace sparseye::html {
namespace {

constexpr std::string_view kStyle = R"(
:root { color-scheme: light dark; --line: #8884; --panel: #8881; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 74rem; margin: 0 auto; padding: 1.5rem 1.25rem 3rem;
  overflow-wrap: anywhere; }
h1 { font-size: 1.8rem; margin: .5rem 0; }
h2 { font-size: 1.2rem; margin: 2.2rem 0 .5rem; }
h3 { font-size: 1rem; margin: 0 0 .2rem; }
p { margin: .3rem 0 .7rem; }
small, .quiet { opacity: .72; }
.cards { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(min(100%, 21rem), 1fr)); }
.cards.wide { grid-template-columns: repeat(auto-fill, minmax(min(100%, 28rem), 1fr)); }
.cards > * { border: 1px solid var(--line); border-radius: .6rem; padding: .9rem 1rem; break-inside: avoid; }
.notices { background: var(--panel); border-left: 4px solid #e69f00; padding: .6rem 1rem .6rem 2rem; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { border-top: 1px solid var(--line); padding: .4rem .6rem .4rem 0; text-align: left; vertical-align: baseline; }
th { font-weight: 400; }
.number { text-align: right; white-space: nowrap; padding: .4rem 0 .4rem 1rem; }
svg { display: block; width: 100%; height: auto; }
.pictures { display: grid; gap: .5rem; grid-template-columns: repeat(3, 1fr); }
figure { margin: 0; font-size: .8rem; line-height: 1.3; }
img { width: 100%; aspect-ratio: 5 / 4; object-fit: contain; background: var(--panel); border-radius: .3rem; }
)";

}  // namespace

std::string escape(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (std::string_view("&<>\"'").find(c) == std::string_view::npos) {
      escaped += c;
    } else {
      escaped += "&#" + std::to_string(c) + ";";
    }
  }
  return escaped;
}

std::string fill(std::string_view pattern, std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) {
    const std::size_t gap = pattern.find("{}");
    text.append(pattern.substr(0, gap)).append(part);
    pattern.remove_prefix(gap + 2);
  }
  return text.append(pattern);
}

std::string fixed(double value, int decimals) {
  const long long units = std::llround(std::abs(value) * std::pow(10, decimals));
  std::string digits = std::to_string(units);
  const auto places = static_cast<std::size_t>(decimals);
  if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
  if (places > 0) digits.insert(digits.size() - places, ".");
  return value < 0 && units != 0 ? "-" + digits : digits;
}

std::string jpegUrl(std::span<const std::uint8_t> file) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string url = "data:image/jpeg;base64,";
  for (std::size_t start = 0; start < file.size(); start += 3) {
    std::uint32_t group = 0;
    for (std::size_t i = start; i < start + 3; ++i) group = (group << 8U) | (i < file.size() ? file[i] : 0U);
    for (std::size_t i = 0; i < 4; ++i) url += start + i <= file.size() ? kDigits[(group >> (18 - 6 * i)) & 63U] : '=';
  }
  return url;
}

std::string page(std::string_view title, std::string_view body) {
  return fill(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{}</title>
<style>{}</style>
<main>
<h1>{}</h1>
{}</main>
</html>
)",
              {escape(title), kStyle, escape(title), body});
}

}  // namespace sparseye::html

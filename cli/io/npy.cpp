#include "io/npy.hpp"

#include <bit>
#include <cstring>
#include <regex>

namespace sparseye::cli {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view kMagic = "\x93NUMPY";
constexpr std::size_t kLengthOffset = kMagic.size() + 2;  // After the two version bytes.
constexpr std::size_t kMaxHeaderBytes = 4096;
constexpr std::uintmax_t kMaxFileBytes = std::uintmax_t{16} << 30U;

void require(bool holds, const std::string& problem) {
  if (!holds) throw Error(ErrorCode::InvalidArgument, problem);
}

struct Parts {
  std::string header;
  ByteView data;
};

Parts split(ByteView file) {
  require(!asText(file).starts_with("PK"), "this is a .npz archive; save the one array with numpy.save");
  require(asText(file).starts_with(kMagic), "this is not a NumPy .npy file");
  require(file.size() >= kLengthOffset + sizeof(std::uint32_t), "the file is cut short");
  const std::size_t lengthBytes = file[kMagic.size()] == 1 ? 2 : 4;
  std::size_t length = 0;
  std::memcpy(&length, &file[kLengthOffset], lengthBytes);
  const ByteView rest = file.subspan(kLengthOffset + lengthBytes);
  require(length <= kMaxHeaderBytes, "the .npy header is too long for a plain array");
  require(length <= rest.size(), "the file is cut short");
  return {std::string(asText(rest.first(length))), rest.subspan(length)};
}

std::smatch field(const std::string& header, const char* pattern, const std::string& problem) {
  std::smatch match;
  require(std::regex_search(header, match, std::regex(pattern)), problem);
  return match;
}

template <class Scalar>
Matrix toMatrix(ByteView data, Index rows, Index columns, bool bigEndian) {
  const auto count = static_cast<std::size_t>(rows * columns);
  require(data.size() / sizeof(Scalar) >= count, "the file is cut short");
  require(data.size() == count * sizeof(Scalar), "the file holds more data than its shape says");
  Eigen::MatrixX<Scalar> values(rows, columns);
  auto* bytes = reinterpret_cast<std::uint8_t*>(values.data());
  std::ranges::copy(data, bytes);
  for (std::size_t i = 0; bigEndian && i < data.size(); i += sizeof(Scalar)) {
    std::reverse(bytes + i, bytes + i + sizeof(Scalar));
  }
  return values.template cast<double>();
}

}  // namespace

NpyArray parseNpy(ByteView file) {
  const auto [header, data] = split(file);
  const auto type = field(header, R"('descr': *'([<>])f([48])')",
                          "the values must be float32 or float64; convert them with astype(float)");
  const auto order = field(header, R"('fortran_order': *(True|False))", "the .npy header is damaged");
  const auto shape = field(header, R"('shape': *\((\d{1,9}), *(\d{1,9})?,? *\))",
                           "the array must have one or two dimensions, each below 1,000,000,000");

  const Index rows = std::stol(shape[1]);
  const Index columns = shape[2].matched ? std::stol(shape[2]) : 1;
  require(rows > 0 && columns > 0, "the array is empty");
  const auto read = type[2] == "4" ? toMatrix<float> : toMatrix<double>;
  const bool bigEndian = type[1] == ">";
  Matrix values = order[1] == "True" ? read(data, rows, columns, bigEndian)
                                     : Matrix(read(data, columns, rows, bigEndian).transpose());
  require(values.allFinite(), "the array holds NaN or infinity");
  return {std::move(values), !shape[2].matched};
}

NpyArray readNpy(const Path& path) {
  return about(path, [&] { return parseNpy(readFile(path, kMaxFileBytes)); });
}

void writeNpy(const Path& path, const NpyArray& array) {
  const Matrix& values = array.values;
  std::string header = "{'descr': '<f8', 'fortran_order': True, 'shape': (" + std::to_string(values.rows()) + ", " +
                       (array.oneDimensional ? "" : std::to_string(values.cols())) + "), }";
  constexpr std::size_t kDataOffset = 128;  // A multiple of 64, as the format asks, with room for any shape.
  header.resize(kDataOffset - kLengthOffset - 2, ' ');
  header.back() = '\n';

  std::string file = std::string(kMagic) + std::string{1, 0, static_cast<char>(header.size()), 0} + header;
  file.append(reinterpret_cast<const char*>(values.data()), static_cast<std::size_t>(values.size()) * sizeof(double));
  writeFile(path, file);
}

}  // namespace sparseye::cli

// The layout is described in docs/gallery-format.md.
#include <algorithm>
#include <bit>
#include <cstring>
#include <set>

#include "image/formats/bytes.hpp"
#include "recognition/label.hpp"
#include "recognition/pipeline.hpp"
#include "sparseye/error.hpp"
#include "sparseye/json.hpp"
#include "sparseye/recognition/limits.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sparseye {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers are copied to and from the file as they are");

constexpr std::string_view kMagic = "SPARSEYE";
constexpr std::uint32_t kFormatVersion = 1;
constexpr std::array<std::string_view, 3> kSides{"unknown", "left", "right"};
using Checksum = std::uint64_t;

Checksum checksumOf(ByteView bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

Error damaged(const std::string& why) { return {ErrorCode::BadGallery, "the gallery file is damaged: " + why}; }

template <class T>
ByteView viewOf(const T& number) {
  return {reinterpret_cast<const std::uint8_t*>(&number), sizeof(T)};
}

ByteView take(ByteView& rest, std::uint64_t count) {
  if (count > rest.size()) throw damaged("it is cut short");
  const ByteView taken = rest.first(static_cast<std::size_t>(count));
  rest = rest.subspan(taken.size());
  return taken;
}

template <class T>
T takeNumber(ByteView& rest) {
  T value{};
  std::memcpy(&value, take(rest, sizeof(T)).data(), sizeof(T));
  return value;
}

Framing framingOf(const Json& entry) {
  const auto side = std::ranges::find(kSides, entry.at("side").get<std::string>());
  const float box = entry.at("box");
  if (side == kSides.end() || box < 0 || box > 1) throw damaged("a record's framing is invalid");
  return {static_cast<Side>(side - kSides.begin()), box};
}

RecordId idOf(const Json& number) {
  // The upper half is left free, so that new ids never wrap round.
  if (!number.is_number_unsigned() || number > std::numeric_limits<RecordId>::max() / 2)
    throw damaged("an id is invalid");
  return number;
}

std::uint64_t countOf(const Json& number) {
  if (!number.is_number_unsigned()) throw damaged("a count is invalid");
  return number;
}

/// Copying JSON recurses, so a deep nest would overflow the stack.
Json parseShallow(std::string_view text) {
  constexpr int kMaxDepth = 16;
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
    if (text[i] == '"') quoted = !quoted;
    if (!quoted && (text[i] == ']' || text[i] == '}')) --depth;
    if (!quoted && (text[i] == '[' || text[i] == '{') && ++depth > kMaxDepth)
      throw damaged("its header nests too deeply");
  }
  return Json::parse(text);
}

void checkFileSize(std::uint64_t bytes) {
  if (bytes <= kMaxGalleryFileBytes) return;
  throw Error(ErrorCode::TooLarge,
              "the gallery file is over the limit of " + std::to_string(kMaxGalleryFileBytes >> 20U) + " MiB");
}

// Returns what lies between the version and the checksum.
ByteView verifiedContents(ByteView file) {
  if (file.size() < kMagic.size() || !std::ranges::equal(file.first(kMagic.size()), kMagic)) {
    throw Error(ErrorCode::BadGallery,
                file.empty() ? "the gallery file is empty" : "the file is not a Sparseye gallery");
  }
  ByteView rest = file.subspan(kMagic.size());
  if (const auto version = takeNumber<std::uint32_t>(rest); version > kFormatVersion) {
    throw Error(ErrorCode::BadGallery,
                "the gallery has format version " + std::to_string(version) + "; update Sparseye to open it");
  }
  const ByteView contents = take(rest, rest.size() - std::min(rest.size(), sizeof(Checksum)));
  if (const auto stored = takeNumber<Checksum>(rest);
      stored != checksumOf(file.first(file.size() - sizeof(Checksum)))) {
    throw damaged("it was cut short or altered");
  }
  return contents;
}

}  // namespace

void Gallery::save(const std::function<void(ByteView)>& write) const {
  Json entries = Json::array();
  std::size_t payloadBytes = 0;
  for (const Record& record : records_) {
    const auto& [crop, framing, features] = record.eye;
    entries.push_back({{"id", record.id},
                       {"label", record.label},
                       {"photo", record.photo},
                       {"side", kSides.at(static_cast<std::size_t>(framing.side))},
                       {"box", framing.box},
                       {"cropBytes", crop.size()},
                       {"featureBytes", features.size()}});
    payloadBytes += crop.size() + features.size();
  }
  Json fields{{"options", toJson(preset_)}, {"pipeline", kPipelineVersion}, {"nextId", nextId_}, {"records", entries}};
  if (calibration_) fields["calibration"] = toJson(*calibration_);
  const std::string header = fields.dump();
  const auto headerBytes = static_cast<std::uint32_t>(header.size());

  checkFileSize(kMagic.size() + sizeof kFormatVersion + sizeof headerBytes + headerBytes + payloadBytes +
                sizeof(Checksum));

  XXH3_state_t checksum{};
  XXH3_64bits_reset(&checksum);
  const auto append = [&](ByteView bytes) {
    XXH3_64bits_update(&checksum, bytes.data(), bytes.size());
    write(bytes);
  };
  for (const ByteView bytes : {bytesOf(kMagic), viewOf(kFormatVersion), viewOf(headerBytes), bytesOf(header)})
    append(bytes);
  for (const Record& record : records_) {
    append(record.eye.crop);
    append(record.eye.features);
  }
  write(viewOf(Checksum{XXH3_64bits_digest(&checksum)}));
}

Bytes Gallery::save() const {
  std::size_t payloadBytes = sizeof(Checksum);
  for (const Record& record : records_) payloadBytes += record.eye.crop.size() + record.eye.features.size();
  Bytes file;
  // Only the header's size is not known beforehand, so the file grows at most until that is in.
  save([&](ByteView bytes) {
    if (file.size() + bytes.size() > file.capacity()) file.reserve(file.size() + bytes.size() + payloadBytes);
    file.insert(file.end(), bytes.begin(), bytes.end());
  });
  return file;
}

Gallery Gallery::load(ByteView file) {
  checkFileSize(file.size());
  ByteView rest = verifiedContents(file);
  try {
    const ByteView text = take(rest, takeNumber<std::uint32_t>(rest));
    const Json header = parseShallow(textOf(text));
    Gallery gallery(presetFromJson(header.at("options")));
    gallery.nextId_ = idOf(header.at("nextId"));
    const bool cacheIsCurrent = header.at("pipeline") == kPipelineVersion;
    // Thresholds mean nothing for the scores of another pipeline.
    if (cacheIsCurrent && header.contains("calibration")) {
      const Json& stored = header["calibration"];
      gallery.calibration_ =
          Calibration{stored.at("falseAcceptRate"), static_cast<std::size_t>(countOf(stored.at("strangers"))),
                      stored.at("thresholds")};
    }

    std::set<RecordId> ids;
    for (const Json& entry : header.at("records")) {
      Record record{
          idOf(entry.at("id")), cleanLabel(entry.at("label").get<std::string>()), idOf(entry.at("photo")), {}};
      if (std::max(record.id, record.photo) >= gallery.nextId_ || !ids.insert(record.id).second)
        throw damaged("an id is used twice");
      record.eye.framing = framingOf(entry);
      const ByteView crop = take(rest, countOf(entry.at("cropBytes")));
      const ByteView cache = take(rest, countOf(entry.at("featureBytes")));
      record.eye.crop.assign(crop.begin(), crop.end());
      record.eye.features.assign(cache.begin(), cache.end());
      if (!cacheIsCurrent || !suitsPreset(gallery.preset_, record.eye.features)) {
        record.eye = gallery.describeAgain(std::move(record.eye));
      }
      gallery.records_.push_back(std::move(record));
    }
    if (!rest.empty()) throw damaged("it holds more than its header says");
    return gallery;
  } catch (const Json::exception& error) {
    throw damaged(error.what());
  } catch (const Error& error) {
    if (error.code() == ErrorCode::BadGallery) throw;
    throw damaged(error.what());
  }
}

}  // namespace sparseye

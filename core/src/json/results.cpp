#include "sparseye/json.hpp"

namespace sparseye {
namespace {

template <class T>
Json orNull(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

template <class T>
Json listOf(const std::vector<T>& items, Json (*convert)(const T&)) {
  Json list = Json::array();
  for (const T& item : items) list.push_back(convert(item));
  return list;
}

Json candidateJson(const Candidate& candidate) {
  return {{"label", candidate.label},
          {"score", candidate.score},
          {"residual", candidate.residual},
          {"record", candidate.record}};
}

Json coefficientJson(const Coefficient& coefficient) {
  return {{"record", coefficient.record}, {"label", coefficient.label}, {"weight", coefficient.weight}};
}

Json channelJson(const Channel& channel) {
  const Plane& plane = channel.plane;
  return {{"name", channel.name},   {"width", plane.cols()},
          {"height", plane.rows()}, {"low", channel.low},
          {"high", channel.high},   {"values", std::vector<double>(plane.data(), plane.data() + plane.size())}};
}

Json detailsJson(const ChannelDetails& details) {
  Json json{{"coefficients", listOf(details.coefficients, coefficientJson)},
            {"residuals", details.residuals},
            {"probe", channelJson(details.probe)},
            {"reconstruction", channelJson(details.reconstruction)}};
  if (const auto& stages = details.twoStage) {
    json["twoStage"] = {{"firstStage", listOf(stages->firstStage, coefficientJson)},
                        {"basisNonZeros", stages->basisNonZeros},
                        {"basisMeanDiagonal", stages->basisMeanDiagonal}};
  }
  return json;
}

Json voteJson(const ChannelVote& vote) {
  Json json{{"channel", vote.channel},
            {"label", orNull(vote.label)},
            {"sci", orNull(vote.sci)},
            {"retained", vote.retained},
            {"summary", toJson(vote.summary)}};
  if (vote.details) json["details"] = detailsJson(*vote.details);
  return json;
}

}  // namespace

Json toJson(const Summary& summary) {
  constexpr std::array kStops{"converged", "iteration-limit", "stalled", "cancelled"};
  return {{"stop", kStops.at(static_cast<std::size_t>(summary.stop))},
          {"iterations", summary.iterations},
          {"objective", summary.objective},
          {"gap", summary.gap}};
}

Json toJson(const Enrolment& enrolment) {
  return {{"record", enrolment.record}, {"added", enrolment.added}, {"notices", enrolment.notices}};
}

Json toJson(const Record& record) { return {{"id", record.id}, {"label", record.label}, {"photo", record.photo}}; }

Json toJson(const Verification& verification) {
  Json json{{"accepted", verification.accepted}, {"score", verification.score}, {"threshold", verification.threshold}};
  if (!verification.reason.empty()) json["reason"] = verification.reason;
  return json;
}

Json toJson(const Calibration& calibration) {
  return {{"falseAcceptRate", calibration.falseAcceptRate},
          {"strangers", calibration.strangers},
          {"enoughStrangers", calibration.enoughStrangers()},
          {"thresholds", calibration.thresholds}};
}

Json toJson(const Identification& identification) {
  Json json{{"label", orNull(identification.label)}};
  if (!identification.reason.empty()) json["reason"] = identification.reason;
  json["threshold"] = identification.threshold;
  json["candidates"] = listOf(identification.candidates, candidateJson);
  json["channels"] = listOf(identification.channels, voteJson);
  if (!identification.subject.eyes.empty()) json["eyes"] = toJson(identification.subject);
  if (!identification.faces.empty()) json["faces"] = listOf<Identification>(identification.faces, toJson);
  if (!identification.people.empty()) json["people"] = identification.people;
  if (const auto& time = identification.milliseconds) {
    json["milliseconds"] = {{"setUp", time->setUp},
                            {"features", time->features},
                            {"coding", time->coding},
                            {"stageTwo", time->stageTwo},
                            {"total", time->total}};
  }
  return json;
}

}  // namespace sparseye

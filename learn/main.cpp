// Learns the files in core/models from the London set. The seeds are fixed, so a rerun gives the same models.
#include <fstream>
#include <iostream>

#include "eyes/model_file.hpp"
#include "learn_aligner.hpp"
#include "learn_faces.hpp"
#include "learn_gate.hpp"
#include "learn_prior.hpp"

namespace sparseye::learn {
namespace {

void save(const std::filesystem::path& path, const std::string& bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes << std::flush)) throw std::runtime_error("cannot write " + path.string());
  std::cout << "Wrote " << path.string() << '\n';
}

void learnAll(const std::filesystem::path& london, const std::filesystem::path& heldOut,
              const std::filesystem::path& out) {
  const std::vector<std::string> people = peopleToLearnFrom(london, heldOut);
  std::cout << "Learning from " << people.size() << " people\n" << std::flush;
  const std::vector<Eye> eyes = readEyes(london, people);

  EyeModel model;
  Random random(1);
  learnAligner(eyes, random, model);
  model.prior = learnPrior(eyes, random);
  std::vector<Plane> faces;
  faces.reserve(people.size());
  for (const std::string& person : people) faces.push_back(readGray(london / "faces" / person / "neutral-front.jpg"));
  model.gate = learnGate(eyes, faces, model, random);
  save(out / "eye.bin", writeModel(model));

  Random faceRandom(2);
  save(out / "face.bin", writeModel(learnFaces(readSittings(london, people), faceRandom)));
}

}  // namespace
}  // namespace sparseye::learn

int main(int argc, char** argv) {
  if (argc != 4) {
    std::cerr << "usage: sparseye_learn LONDON_FOLDER HELD_OUT_FOLDER OUTPUT_FOLDER\n";
    return 2;
  }
  try {
    sparseye::learn::learnAll(argv[1], argv[2], argv[3]);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

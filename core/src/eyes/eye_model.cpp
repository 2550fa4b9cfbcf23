#include "eyes/eye_model.hpp"

#include "eyes/model_file.hpp"

namespace sparseye {

std::string_view eyeModelFile();

const EyeModel& eyeModel() {
  static const auto kModel = [] {
    auto model = readModel<EyeModel>(eyeModelFile());
    model.prior.unpackNuisances();
    return model;
  }();
  return kModel;
}

}  // namespace sparseye

#include "sparseye/solvers/error_term.hpp"

#include "sparseye/error.hpp"

namespace sparseye {
namespace {

Vector stacked(const Vector& top, const Vector& bottom) {
  Vector both(top.size() + bottom.size());
  both << top, bottom;
  return both;
}

}  // namespace

// The identity is never stored: it would dwarf the atoms of a large picture.
Dictionary withErrorAtoms(const Dictionary& dictionary) {
  const Index size = dictionary.size();
  const Index dimension = dictionary.dimension();
  const auto gramRow = [=](Index atom) {
    const Vector values =
        atom < size ? dictionary.reconstruct(Vector::Unit(size, atom)) : Vector(Vector::Unit(dimension, atom - size));
    return withErrorAtoms(dictionary.correlate(values)).correlations;
  };
  return {dimension, stacked(dictionary.squaredNorms(), Vector::Ones(dimension)), gramRow};
}

Signal withErrorAtoms(const Signal& signal) {
  if (signal.values.size() == 0) {
    throw Error(
        ErrorCode::InvalidArgument,
        "errorTerm needs pixels, but only inner products are known here; the paper and pixels presets have them");
  }
  return {stacked(signal.correlations, signal.values), signal.energy};
}

}  // namespace sparseye

#include "aliquot/proctor/command.hpp"

int main(int argc, char** argv) {
  return aliquot::run_main(aliquot::proctor::proctor_tool, argc, argv);
}

#include "aliquot/shoeduel/command.hpp"

int main(int argc, char** argv) {
  return aliquot::run_main(aliquot::shoeduel::command, argc, argv);
}

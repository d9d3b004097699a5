#include "aliquot/flarsheim/command.hpp"

int main(int argc, char** argv) {
  return aliquot::run_main(aliquot::flarsheim::command, argc, argv);
}

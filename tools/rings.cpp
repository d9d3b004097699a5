#include "aliquot/rings/command.hpp"

int main(int argc, char** argv) { return aliquot::run_main(aliquot::rings::command, argc, argv); }

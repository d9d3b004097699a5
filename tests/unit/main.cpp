#define BOOST_TEST_MODULE aliquot
#include <boost/test/unit_test.hpp>

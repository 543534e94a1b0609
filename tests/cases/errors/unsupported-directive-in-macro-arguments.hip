#define FIRST(a) a
FIRST(
#include "header.h"
)

#pragma once
#include <string.h>
#define EOF (-1)
#define BUFSIZ 8192

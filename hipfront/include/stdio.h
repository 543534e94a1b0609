#pragma once
#pragma hipfront opaque
#include <stddef.h>
#define EOF (-1)
#define BUFSIZ 8192

#pragma once
#pragma hipfront opaque
#include <stddef.h>

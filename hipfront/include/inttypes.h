#pragma once
#pragma hipfront opaque
#include "stdint.h"

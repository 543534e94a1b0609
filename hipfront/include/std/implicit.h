// What programs get from <hip/hip_runtime.h> and from most standard headers without asking. It builds on <utility>,
// <limits> and <cmath>, and each library on those before it.
#pragma once
#pragma hipfront library "std/functional.h" "std/iterator.h" "std/array.h" "std/tuple.h" "std/memory.h" "std/ratio.h" \
  "std/extremes.h" "std/searching.h" "std/modifying.h" "std/sorting.h"
#if __cplusplus >= 201703L
#pragma hipfront library "std/string_view.h"
#endif
#if __cplusplus >= 202002L
#pragma hipfront library "std/concepts.h" "std/compare.h" "std/iterator_concepts.h" "std/bit.h" "std/numbers.h"
#endif
// Clang includes <complex> in every HIP file, but not in a CUDA file.
#ifndef __NVPTX__
#pragma hipfront library "std/complex.h"
#endif

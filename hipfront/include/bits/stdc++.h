#include "../complex"
#include "../numeric"
#include "../ranges"

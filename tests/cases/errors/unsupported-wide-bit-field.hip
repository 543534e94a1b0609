struct Wide { char bits : 12; };
struct Unused { char bits : 12; };
__device__ int read(Wide *wide) { return wide->bits; }

struct First { int a; };
struct Second { int b; };
struct Both : First, Second {};
struct Maker { virtual __device__ Second *make(); };
struct BothMaker : Maker { __device__ Both *make() override; };

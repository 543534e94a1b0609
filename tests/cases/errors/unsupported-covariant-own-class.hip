struct First { virtual __device__ void run(); };
struct Second { virtual __device__ Second *self(); };
struct Both : First, Second { __device__ Both *self() override; };

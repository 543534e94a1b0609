// FLAGS: -w
struct Plain { int a; float b; };
struct Twin { const int x; float y; };
struct Derived : Plain {};
struct Built { Built(); Built(const Built &); };
__device__ bool literal[] = {__is_literal_type(Plain), __is_literal_type(Built), __has_trivial_copy(Built)};
__device__ bool layouts[] = {__is_layout_compatible(Plain, Twin), __is_pointer_interconvertible_base_of(Plain, Derived)};
__device__ bool bindings[] = {__reference_constructs_from_temporary(const int &, long &),
                     __reference_constructs_from_temporary(const Plain &, Derived &)};
__device__ int rank = __array_rank(int[2][3]);

struct Counter { __device__ Counter &operator=(const Counter &); };
struct Mailbox { Counter counter; volatile int slots[3]; };
__device__ void copy(Mailbox &to, Mailbox &from) { to = from; }

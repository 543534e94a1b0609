struct Y; struct Z {};
struct M { __device__ virtual Y *f(); };
struct P : M { __device__ Z *f(); };
struct Q : P { __device__ Z *f(); };
__device__ void u(P *p, Q *q) { q->f(); p->f(); }

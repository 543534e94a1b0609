// The state of a launch. `worker.py` fills in a Launch, and `protocol.py` has the same enums and layouts.
EXPORT void *calloc(unsigned long count, unsigned long size);
EXPORT void *realloc(void *old, unsigned long size);
EXPORT void free(void *old);
EXPORT void *memmove(void *to, const void *from, unsigned long size);
EXPORT void *memset(void *to, int byte, unsigned long size);
EXPORT int memcmp(const void *left, const void *right, unsigned long size);
EXPORT void abort();

constexpr int object_shift = 36;  // a pointer is an object's number above an offset
constexpr u64 sink = 1;           // the object that reads as zeros and ignores writes
constexpr int most_waves = 32;

enum Space : u64 { in_global, in_constant, in_shared, in_private };
enum Kind : u32 { plain, atomic, atomic_update, compare_exchange };
enum Problem : u64 {
  no_problem, read_outside, write_outside, write_to_constant, race, unset_condition, unset_address, unset_store,
  split_barrier, other_barrier, trap, unreachable, hang, not_modelled,
};
enum Action : u64 { run_segment, meet, repeat, repeat_and_poll, meet_anywhere };

struct Access { u32 block, clock, thread : 10, kind : 2, site : 20; };  // blocks count from 1, so 0 is none
struct Cell { Access write, reads[2]; };
struct AtomicCell { Access updates[2], load; u32 for_device, for_block, block; };
// A stretch of memory and the history of each word of it, or of each byte once a word has been split.
// One that the kernel cannot write has no races, and so needs none.
struct Extent { char *start; u64 size, is_written; };
struct Region : Extent { Cell *cells; AtomicCell *atomics; u64 is_bytewise; };
// `start` is an address, or an offset into the block's shared memory or the wave's frame.
struct Object { u64 start, size, stride; Space space; u64 region; };
struct Fault {
  Problem problem;
  u64 site, block, thread, pointer, size, is_write, other_site, other_block, other_thread, other_is_write;
};
struct Tally { u64 shared, conflicts, global, lines, least_lines; };

struct Wave;
using Segment = void(char *frame, char *stack, char *shared, u64 *waiting, Wave *, const Object *, u64 mask);
struct Row { Action action; Segment *segment; u64 target, site; };

struct Launch {
  u64 step_limit;  // 0 after a fault, which ends any loop
  u64 steps;       // since a wave last ended
  u64 changes;     // that atomics have made; generated code knows the fields up to here
  u64 wave_size, block_x, block_y, block_z, grid_x, grid_y, grid_z, frame_size, shared_size, checks, banks;
  u64 object_count, region_count, row_count;
  u64 memory;  // its address; the caller gives objects and extents as offsets into it
  Object *objects;
  Extent *extents;
  Row *rows;
  Tally *tallies;  // for each site, or null
  char *log;
  u64 log_size;
  Fault fault;
};

// What a release makes known: its wave's accesses before `clock`, its block's before `barrier`, and all that
// two older nodes do. Node 0 stands for nothing.
struct Node { u32 block, wave, clock, barrier, left, right, search; };
struct Release { Node facts; u32 node; };  // it gets a node when an atomic write first publishes it
struct Known { u32 search, barrier, clocks[most_waves]; };

template <class T> struct List {
  T *items;
  u64 count, room;
  __attribute__((device)) T *grow(u64 more) {
    if (count + more > room && !(items = (T *)realloc(items, (room = 2 * room + more) * sizeof(T)))) abort();
    return items + (count += more) - more;
  }
};

struct Machine : Launch {
  Region *regions;
  u32 clock, search, search_root;
  u64 messages, searched;
  List<Node> nodes;
  List<u32> queue;
  List<char> output;
  Known *known;
  u64 mask, addresses[64], access_site, access_size, accessors;  // of the segment that is running
  bool access_is_shared, polls;
};

struct Block;
struct Wave {
  u32 block_ids[3], index, thread_ids[3][64];  // generated code knows the fields up to `block`
  Machine *machine;
  u64 row;  // the next to run
  bool is_at_barrier;
  Block *block;
  char *frame;  // values and variables, then as many bytes that say which of their bits are unset
  u64 *waiting;
  u64 lanes;  // those that it starts with
  u32 knows, has_seen, last_seen;
  Release to_device, to_block;
  struct { u64 site, pointer; } unset_reads[64];
};
struct Block {
  u32 number, barrier, wave_count;
  bool is_staggered;  // its waves have met at different barriers, on purpose
  Region shared;  // its unset bits follow it, as a frame's do
  Wave *waves;
  char *memory;  // holds its shared memory, and its waves' frames and masks
  Block *next;
};

template <class T> LOCAL T *allocate(u64 count) {
  T *made = (T *)calloc(count + 1, sizeof(T));
  if (!made) abort();
  return made;
}

INLINE u32 thread_of(Wave *wave, u64 lane) { return wave->index * wave->machine->wave_size + lane; }

// Only the first fault is kept. The segment runs on harmlessly to its end.
LOCAL RARE Fault *fail(Wave *wave, u64 lane, u64 site, Problem problem) {
  Machine *m = wave->machine;
  if (m->fault.problem) return nullptr;
  m->step_limit = 0;
  m->fault = {problem, site, wave->block->number - 1, thread_of(wave, lane)};
  return &m->fault;
}

// Finding races. Two accesses are ordered if one wave made both, if a barrier lies between them, or if a
// release and an acquire do. What a wave has acquired is a node in a graph, so that joining takes constant
// time, and the graph is searched only for accesses that nothing simpler orders.

LOCAL u32 add_node(Machine *m, Node node) {
  if (!m->nodes.count) *m->nodes.grow(1) = {};
  *m->nodes.grow(1) = node;
  return m->nodes.count - 1;
}

INLINE u32 join(Machine *m, u32 left, u32 right) {
  if (!left || !right || left == right) return left | right;
  if (m->nodes.items[left].right == right) return left;
  return add_node(m, {0, 0, 0, 0, left, right});
}

LOCAL void enqueue(Machine *m, u32 node) {
  if (!node || m->nodes.items[node].search == m->search) return;
  m->nodes.items[node].search = m->search;
  *m->queue.grow(1) = node;
}

// The search goes on from where it stopped, as long as the questions are about the same node.
LOCAL bool has_acquired(Wave *wave, Access access) {
  Machine *m = wave->machine;
  if (!m->known) m->known = allocate<Known>(m->grid_x * m->grid_y * m->grid_z);
  if (m->search_root != wave->knows) {
    m->search++, m->search_root = wave->knows, m->queue.count = m->searched = 0;
    enqueue(m, wave->knows);
  }
  Known &wanted = m->known[access.block];
  u32 &wave_clock = wanted.clocks[access.thread / m->wave_size];
  while (wanted.search != m->search || (access.clock >= wanted.barrier && access.clock >= wave_clock)) {
    if (m->searched == m->queue.count) return false;
    Node node = m->nodes.items[m->queue.items[m->searched++]];
    Known &known = m->known[node.block];
    if (known.search != m->search) known = {m->search};
    if (node.barrier > known.barrier) known.barrier = node.barrier;
    if (node.clock > known.clocks[node.wave]) known.clocks[node.wave] = node.clock;
    enqueue(m, node.right), enqueue(m, node.left);
  }
  return true;
}

// One access as it is being checked. What is not inlined is given a copy, so that this can stay in registers.
struct Visit {
  Wave *wave;
  Region *region;
  Access access;
  u64 lane, pointer, size;
  bool is_write, changes, is_shared;
};

INLINE bool is_plainly_before(const Visit &v, Access old) {
  if (old.block != v.access.block) return !old.block || v.is_shared;  // a former block's
  return (old.thread ^ v.access.thread) < v.wave->machine->wave_size || old.clock < v.wave->block->barrier;
}

LOCAL RARE void report_race(const Visit &v, Access old, bool old_is_write) {
  Fault *fault = fail(v.wave, v.lane, v.access.site, race);
  if (!fault) return;
  fault->pointer = v.pointer, fault->size = v.size, fault->is_write = v.is_write;
  fault->other_site = old.site, fault->other_block = old.block - 1, fault->other_thread = old.thread;
  fault->other_is_write = old_is_write;
}

INLINE void expect_before(const Visit &v, Access old, bool old_is_write) {
  if (!is_plainly_before(v, old) && !(v.wave->knows && has_acquired(v.wave, old))) report_race(Visit(v), old, old_is_write);
}

// Of many unordered accesses two are kept: the last, and one of another wave, or better of another block.
INLINE void remember(const Visit &v, Access *pair) {
  if (!is_plainly_before(v, pair[0]) && (pair[0].block != v.access.block || is_plainly_before(v, pair[1])))
    pair[1] = pair[0];
  pair[0] = v.access;
}

INLINE bool is_in_same_store(const Visit &v, Access old) {
  Machine *m = v.wave->machine;
  u64 lane = old.thread - (v.access.thread - v.lane);
  return old.block == v.access.block && old.site == v.access.site && lane < v.lane && m->mask >> lane & 1 &&
         m->addresses[lane] == v.pointer;
}

LOCAL void visit_atomics(const Visit &v, AtomicCell &cell) {
  if (v.access.kind != plain) {
    if (v.is_write) remember(v, cell.updates);
    else cell.load = v.access;
    return;
  }
  // A compare-and-swap loop starts from a plain read, and puts right whatever that gave.
  // Whoever made the last update has seen all the others, and so may reset a counter.
  Access last = cell.updates[0];
  bool resets = v.is_write && last.kind != atomic && last.block == v.access.block && is_plainly_before(v, last);
  for (Access old : cell.updates)
    if (v.is_write ? !resets : old.kind != compare_exchange) expect_before(v, old, true);
  if (v.is_write) expect_before(v, cell.load, false);
}

INLINE void visit(const Visit &v, u64 index) {
  Cell &cell = v.region->cells[index];
  if (!v.is_write || v.changes) expect_before(v, cell.write, true);
  if (v.is_write && v.access.kind != compare_exchange)
    for (Access old : cell.reads) expect_before(v, old, false);
  if (v.region->atomics) visit_atomics(Visit(v), v.region->atomics[index]);
  if (v.access.kind != plain) return;
  if (!v.is_write) return remember(v, cell.reads);
  if (v.changes && is_in_same_store(v, cell.write)) report_race(Visit(v), cell.write, true);
  cell.write = v.access;
}

INLINE u64 cell_count(Region *region) { return region->is_bytewise ? region->size : (region->size + 3) / 4; }

template <class T> LOCAL void split_words(T *&cells, u64 size) {
  if (!cells) return;
  T *bytes = allocate<T>(size);
  for (u64 i = 0; i < size; i++) bytes[i] = cells[i / 4];
  free(cells), cells = bytes;
}

LOCAL RARE void prepare_history(Region *region, bool is_bytewise, bool is_atomic) {
  if (is_bytewise && !region->is_bytewise) {
    split_words(region->cells, region->size), split_words(region->atomics, region->size);
    region->is_bytewise = true;
  }
  if (!region->cells) region->cells = allocate<Cell>(cell_count(region));
  if (is_atomic && !region->atomics) region->atomics = allocate<AtomicCell>(cell_count(region));
}

// An atomic read sees what the location's writers have released, and an atomic write adds to that.
LOCAL void pass_releases(const Visit &v, AtomicCell &cell) {
  Wave *wave = v.wave;
  Machine *m = wave->machine;
  if (cell.block != v.access.block) cell.for_block = 0;
  if (!v.is_write) {
    if (cell.for_device != wave->last_seen) wave->has_seen = join(m, wave->has_seen, cell.for_device);
    wave->last_seen = cell.for_device;
    wave->has_seen = join(m, wave->has_seen, cell.for_block);
    return;
  }
  if (v.access.kind == atomic) cell.for_device = cell.for_block = 0;
  Release *releases[] = {&wave->to_device, &wave->to_block};
  for (Release *release : releases)
    if (release->facts.block && !release->node) release->node = add_node(m, release->facts);
  cell.for_device = join(m, cell.for_device, wave->to_device.node);
  cell.for_block = join(m, cell.for_block, wave->to_block.node), cell.block = v.access.block;
}

INLINE void check_races(const Visit &v, u64 offset) {
  Region *region = v.region;
  bool splits = (offset | v.size) & 3, is_atomic = v.access.kind != plain;
  if (!region->cells || splits > region->is_bytewise || (is_atomic && !region->atomics))
    prepare_history(region, splits, is_atomic);
  int shift = region->is_bytewise ? 0 : 2;
  for (u64 index = offset >> shift, end = index + (v.size >> shift); index < end; index++) visit(v, index);
  if (is_atomic) pass_releases(Visit(v), region->atomics[offset >> shift]);
}

// Does as `check_races` would with a plain access to a word, unless that needs more than `is_plainly_before`.
INLINE bool check_plainly(const Visit &v, u64 offset) {
  Region *region = v.region;
  if (!region->cells || region->atomics || region->is_bytewise || offset & 3) return false;
  Cell &cell = region->cells[offset / 4];
  if (!is_plainly_before(v, cell.write)) return false;
  if (!v.is_write) return remember(v, cell.reads), true;
  if (!is_plainly_before(v, cell.reads[0]) || !is_plainly_before(v, cell.reads[1]) || is_in_same_store(v, cell.write))
    return false;
  return cell.write = v.access, true;
}

EXPORT void acquire(Wave *wave) {
  wave->knows = join(wave->machine, wave->knows, wave->has_seen);
  wave->has_seen = 0;
}

EXPORT void release(Wave *wave, u64 reaches_device) {
  Node facts = {wave->block->number, wave->index, ++wave->machine->clock, wave->block->barrier, wave->knows};
  (reaches_device ? wave->to_device : wave->to_block) = {facts};
}

LOCAL void order_at_barrier(Machine *m, Block *block) {
  u32 knows = 0, has_seen = 0;
  block->barrier = ++m->clock;
  for (Wave *wave = block->waves; wave < block->waves + block->wave_count; wave++)
    knows = join(m, knows, wave->knows), has_seen = join(m, has_seen, wave->has_seen);
  for (Wave *wave = block->waves; wave < block->waves + block->wave_count; wave++)
    wave->knows = knows, wave->has_seen = has_seen, wave->to_block = {};
}

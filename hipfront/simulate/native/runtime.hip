// The scheduler. A program is a list of rows, and a wave has a mask for each: the lanes that wait there.
// A wave goes down the list, so lanes that have jumped ahead wait until the others catch up.
// Blocks run one at a time, and more are started only while those that are running wait for something.

constexpr int polls_in_a_turn = 64, patience = 128, most_running_blocks = 1024, line_size = 64;

INLINE u64 first_lane(u64 mask) { return __builtin_ctzll(mask); }

// The lanes at a barrier already wait at the row after it.
INLINE const Row &barrier_of(Wave *wave) { return wave->machine->rows[wave->row - 1]; }

LOCAL RARE void barrier_fault(Problem problem, Wave *wave, Wave *other, u64 other_site, u64 other_row) {
  Fault *fault = fail(wave, first_lane(wave->waiting[wave->row]), barrier_of(wave).site, problem);
  fault->other_site = other_site, fault->other_block = fault->block;
  fault->other_thread = thread_of(other, first_lane(other->waiting[other_row]));
}

INLINE void arrive(Machine *m, Wave *wave, u64 mask) {
  wave->waiting[wave->row++] = 0, wave->is_at_barrier = true;
  wave->waiting[wave->row] |= mask;
  for (u64 row = 0; m->checks && row < m->row_count; row++)
    if (row != wave->row && wave->waiting[row]) return barrier_fault(split_barrier, wave, wave, m->rows[row].site, row);
}

// Until it ends, reaches a barrier, or has polled for a while.
INLINE void run_wave(Machine *m, Wave *wave) {
  u64 *waiting = wave->waiting;
  for (int polls = 0; wave->row < m->row_count && !m->fault.problem;) {
    const Row &row = m->rows[wave->row];
    u64 mask = waiting[row.target];
    if (!mask) {
      wave->row++;
    } else if (row.action == run_segment) {
      waiting[wave->row++] = 0, m->mask = mask;
      row.segment(wave->frame, wave->frame, wave->block->shared.start, waiting, wave, m->objects, mask);
      if (wave->is_at_barrier) return;
      if (m->accessors) tally_access(m);
    } else if (row.action == meet || row.action == meet_anywhere) {
      return arrive(m, wave, mask);
    } else {
      wave->row = row.target;
      if ((m->steps += 32) > m->step_limit) fail(wave, first_lane(mask), row.site, hang);
      m->polls |= row.action == repeat_and_poll;
      if (row.action == repeat_and_poll && ++polls == polls_in_a_turn) return;
    }
  }
  m->steps = 0;
}

LOCAL void check_barrier(Machine *m, Block *block) {
  Wave *first = nullptr, *other = nullptr, *end = block->waves + block->wave_count;
  bool is_bare = false;
  for (Wave *wave = block->waves; wave < end; wave++) {
    if (!wave->is_at_barrier) continue;
    is_bare |= barrier_of(wave).action == meet_anywhere;
    if (!first) first = wave;
    if (!other && first->row != wave->row) other = wave;
  }
  block->is_staggered |= other && is_bare;
  if (other && !block->is_staggered) return barrier_fault(other_barrier, first, other, barrier_of(other).site, other->row);
  order_at_barrier(m, block);
}

// Whether it has ended. It gives way soon if it polls and no atomic changes anything, and at last in any case.
INLINE bool run_block(Machine *m, Block *block) {
  Wave *first = block->waves, *end = first + block->wave_count;
  for (int waited = 0; waited < patience && !m->fault.problem;) {
    u64 changes = m->changes;
    bool is_polling = false, is_meeting = false;
    for (Wave *wave = first; wave < end; wave++) {
      if (!wave->is_at_barrier && wave->row < m->row_count) run_wave(m, wave);
      if (wave->is_at_barrier) is_meeting = true;
      else if (wave->row < m->row_count) is_polling = true;
    }
    if (!is_polling && !is_meeting) return true;
    if (is_polling) {
      waited += changes == m->changes ? patience / 2 : 1;
    } else {
      if (m->checks && !m->fault.problem) check_barrier(m, block);
      for (Wave *wave = first; wave < end; wave++) wave->is_at_barrier = false;
      if (m->polls && changes == m->changes) waited++;  // a loop that polls between barriers
    }
    m->polls = false;
  }
  return false;
}

// The CPU's vectors are slower where they straddle two cache lines.
INLINE u64 in_lines(u64 size) { return (size + line_size - 1) / line_size * line_size; }

LOCAL RARE Block *new_block(Machine *m) {
  Block *block = allocate<Block>(1);
  u64 threads = m->block_x * m->block_y * m->block_z;
  block->wave_count = (threads + m->wave_size - 1) / m->wave_size;
  block->waves = allocate<Wave>(block->wave_count);
  u64 shared_room = in_lines(2 * m->shared_size), frame_room = in_lines(2 * m->frame_size);
  u64 wave_room = frame_room + in_lines(8 * m->row_count);
  block->memory = allocate<char>(line_size + shared_room + block->wave_count * wave_room);
  block->shared = {{(char *)in_lines(u64(block->memory)), m->shared_size, true}};
  for (u32 index = 0, x = 0, y = 0, z = 0; index < block->wave_count; index++) {
    Wave &wave = block->waves[index];
    wave.index = index, wave.machine = m, wave.block = block;
    wave.frame = block->shared.start + shared_room + index * wave_room, wave.waiting = (u64 *)(wave.frame + frame_room);
    u64 lanes = threads - thread_of(&wave, 0);
    wave.lanes = ~0ull >> (64 - (lanes < m->wave_size ? lanes : m->wave_size));
    for (u32 lane = 0; lane < m->wave_size; lane++) {
      wave.thread_ids[0][lane] = x, wave.thread_ids[1][lane] = y, wave.thread_ids[2][lane] = z;
      if (++x == m->block_x) x = 0, y++;
      if (y == m->block_y) y = 0, z++;
    }
  }
  return block;
}

INLINE void start_block(Machine *m, Block *block, u32 number) {
  block->number = number + 1, block->barrier = 0, block->is_staggered = false;
  if (m->shared_size) memset(block->shared.start, 0, m->shared_size);
  if (m->checks) memset(block->shared.start + m->shared_size, 0xff, m->shared_size);
  if (block->shared.atomics) free(block->shared.atomics), block->shared.atomics = nullptr;
  u32 width = m->grid_x, height = m->grid_y, x = number % width, y = number / width % height, z = number / width / height;
  for (Wave *wave = block->waves; wave < block->waves + block->wave_count; wave++) {
    wave->block_ids[0] = x, wave->block_ids[1] = y, wave->block_ids[2] = z;
    wave->waiting[0] = wave->lanes;
    wave->row = wave->knows = wave->has_seen = wave->last_seen = 0;
    wave->to_device = wave->to_block = {};
  }
}

LOCAL RARE void free_blocks(Block *block) {
  while (block) {
    Block *next = block->next;
    free(block->memory), free(block->shared.cells), free(block->shared.atomics), free(block->waves), free(block);
    block = next;
  }
}

LOCAL void run_grid(Machine *m) {
  Block *running = nullptr, *spare = nullptr, **end = &running;
  u64 started = 0, count = 0, wanted = 1, total = m->grid_x * m->grid_y * m->grid_z;
  while (!m->fault.problem && (running || started < total)) {
    for (; count < wanted && started < total; count++) {
      Block *block = spare ? spare : new_block(m);
      spare = block->next, block->next = nullptr;
      start_block(m, block, started++);
      *end = block, end = &block->next, m->steps = 0;
    }
    u64 before = count;
    for (end = &running; Block *block = *end;) {
      if (run_block(m, block)) *end = block->next, block->next = spare, spare = block, count--;
      else end = &block->next;
    }
    wanted = count < before ? 1 : 2 * count < most_running_blocks ? 2 * count : most_running_blocks;
  }
  free_blocks(running), free_blocks(spare);
}

// The caller passes the log to `free_log`.
EXPORT RARE void run_launch(Launch *launch) {
  Machine *m = allocate<Machine>(1);
  *(Launch *)m = *launch;
  m->regions = allocate<Region>(m->region_count);
  for (u64 index = 0; index < m->region_count; index++)
    m->regions[index] = {m->extents[index]}, m->regions[index].start += m->memory;
  for (Object *object = m->objects; object < m->objects + m->object_count; object++)
    if (object->space < in_shared) object->start += m->memory;
  run_grid(m);
  for (u64 index = 0; index < m->region_count; index++) free(m->regions[index].cells), free(m->regions[index].atomics);
  launch->fault = m->fault, launch->log = m->output.items, launch->log_size = m->output.count;
  free(m->nodes.items), free(m->queue.items), free(m->known), free(m->regions), free(m);
}

EXPORT void free_log(Launch *launch) { free(launch->log); }

// For the conversions that LLVM leaves to a library on some CPUs.
EXPORT u64 to_half(double value) { return encode(value, 5, 10, 15, ieee); }
EXPORT u64 to_bfloat(double value) { return encode(value, 8, 7, 127, ieee); }
EXPORT double from_half(u64 bits) { return decode(bits, 5, 10, 15, ieee); }

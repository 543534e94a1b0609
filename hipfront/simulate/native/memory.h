// Reading and writing through a pointer. Beside each value go its unset bits, or null if it has none.

struct Place { char *bytes, *unset; Region *region; Space space; };  // `bytes` is null outside every object

INLINE Place find(Wave *wave, u64 lane, u64 pointer, u64 size) {
  Machine *m = wave->machine;
  u64 number = pointer >> object_shift, offset = pointer - (number << object_shift);
  const Object &object = m->objects[number < m->object_count ? number : 0];
  if (size > object.size || offset > object.size - size) return {};
  offset += object.start;
  if (object.space == in_shared) {
    char *bytes = wave->block->shared.start + offset;
    return {bytes, bytes + m->shared_size, &wave->block->shared, in_shared};
  }
  if (object.space != in_private) return {(char *)offset, nullptr, &m->regions[object.region], object.space};
  char *bytes = wave->frame + offset + lane * object.stride;
  return {bytes, bytes + m->frame_size, nullptr, in_private};
}

EXPORT void bad_access(Wave *wave, u64 lane, u64 site, u64 problem, u64 pointer, u64 size) {
  if (!wave->machine->checks || pointer == sink << object_shift) return;
  if (Fault *fault = fail(wave, lane, site, Problem(problem))) fault->pointer = pointer, fault->size = size;
}

EXPORT RARE void stop(Wave *wave, u64 lane, u64 site, u64 problem) {
  Fault *fault = fail(wave, lane, site, Problem(problem));
  if (fault) fault->other_site = wave->unset_reads[lane].site, fault->pointer = wave->unset_reads[lane].pointer;
}

EXPORT void note_unset_read(Wave *wave, u64 lane, u64 site, u64 pointer) { wave->unset_reads[lane] = {site, pointer}; }

INLINE void move(char *to, const char *from, u64 size) {
  if (size == 4) *(u32 *)to = from ? *(const u32 *)from : 0;
  else if (from) memmove(to, from, size);
  else memset(to, 0, size);
}

INLINE bool has_history(const Place &place) { return place.region->is_written && place.space != in_constant; }

INLINE Visit visit_of(Wave *wave, u64 lane, u64 site, u64 pointer, u64 size, Kind kind, const Place &place, bool is_write,
                      bool changes) {
  Access access = {wave->block->number, wave->machine->clock, thread_of(wave, lane), kind, u32(site)};
  return {wave, place.region, access, lane, pointer, size, is_write, changes, place.space == in_shared};
}

INLINE void watch(Wave *wave, u64 lane, u64 site, u64 pointer, u64 size, Kind kind, const Place &place, bool is_write,
                  bool changes) {
  Machine *m = wave->machine;
  if (has_history(place))
    check_races(visit_of(wave, lane, site, pointer, size, kind, place, is_write, changes), place.bytes - place.region->start);
  m->addresses[lane] = pointer;
  if (!m->tallies) return;
  m->access_site = site, m->access_size = size, m->accessors |= 1ull << lane;
  m->access_is_shared = place.space == in_shared;
}

EXPORT void read_memory(Wave *wave, u64 lane, u64 site, u64 pointer, u64 size, u64 kind, char *bytes, char *unset) {
  if (!size) return;
  Place place = find(wave, lane, pointer, size);
  if (!place.bytes) bad_access(wave, lane, site, read_outside, pointer, size);
  if (place.region && wave->machine->checks) watch(wave, lane, site, pointer, size, Kind(kind), place, false, false);
  move(bytes, place.bytes, size);
  if (unset) move(unset, place.unset, size);
}

// A struct's padding is unset, so of a copy that reaches global memory only `vital` bytes have to be set.
EXPORT void write_memory(Wave *wave, u64 lane, u64 site, u64 pointer, u64 size, u64 kind, const char *bytes,
                         const char *unset, u64 vital) {
  if (!size) return;
  Machine *m = wave->machine;
  Place place = find(wave, lane, pointer, size);
  if (!place.bytes || place.space == in_constant)
    return bad_access(wave, lane, site, place.bytes ? write_to_constant : write_outside, pointer, size);
  bool changes = size == 4 ? *(u32 *)place.bytes != *(const u32 *)bytes : memcmp(place.bytes, bytes, size);
  m->changes += changes && kind != plain;
  if (m->checks) {
    if (place.region) watch(wave, lane, site, pointer, size, Kind(kind), place, true, changes);
    if (place.unset) move(place.unset, unset, size);
    for (u64 i = 0; unset && !place.unset && i < vital; i++)
      if (unset[i]) stop(wave, lane, site, unset_store);
  }
  move(place.bytes, bytes, size);
}

// Most accesses of a checked run are plain, of one word, and harmless. These pass it in a register, with its
// unset bits in the high half, and leave whatever is unusual to the two above.
INLINE bool is_harmless(Wave *wave, u64 lane, u64 site, u64 pointer, const Place &place, bool is_write) {
  if (!place.region || wave->machine->tallies) return false;
  if (!has_history(place)) return !is_write;
  return check_plainly(visit_of(wave, lane, site, pointer, 4, plain, place, is_write, true), place.bytes - place.region->start);
}

LOCAL u64 read_unusual_word(Wave *wave, u64 lane, u64 site, u64 pointer) {
  u64 word;
  read_memory(wave, lane, site, pointer, 4, plain, (char *)&word, (char *)&word + 4);
  return word;
}

LOCAL void write_unusual_word(Wave *wave, u64 lane, u64 site, u64 pointer, u64 word, u64 vital) {
  write_memory(wave, lane, site, pointer, 4, plain, (char *)&word, (char *)&word + 4, vital);
}

EXPORT u64 read_word(Wave *wave, u64 lane, u64 site, u64 pointer) {
  Place place = find(wave, lane, pointer, 4);
  if (!is_harmless(wave, lane, site, pointer, place, false)) return read_unusual_word(wave, lane, site, pointer);
  return *(u32 *)place.bytes | (place.space == in_shared ? u64(*(u32 *)place.unset) << 32 : 0);
}

EXPORT void write_word(Wave *wave, u64 lane, u64 site, u64 pointer, u64 word, u64 vital) {
  Place place = find(wave, lane, pointer, 4);
  if (word >> 32 || !is_harmless(wave, lane, site, pointer, place, true))
    return write_unusual_word(wave, lane, site, pointer, word, vital);
  wave->machine->addresses[lane] = pointer, *(u32 *)place.bytes = word;
  if (place.space == in_shared) *(u32 *)place.unset = 0;
}

EXPORT void copy_memory(Wave *wave, u64 lane, u64 site, u64 to, u64 from, u64 size) {
  if (!size) return;
  if (!find(wave, lane, from, size).bytes) return bad_access(wave, lane, site, read_outside, from, size);
  char *held = allocate<char>(2 * size);
  read_memory(wave, lane, site, from, size, plain, held, held + size);
  write_memory(wave, lane, site, to, size, plain, held, held + size, 1);
  free(held);
}

EXPORT void fill_memory(Wave *wave, u64 lane, u64 site, u64 to, u64 byte, u64 size) {
  if (!size) return;
  if (!find(wave, lane, to, size).bytes) return bad_access(wave, lane, site, write_outside, to, size);
  char *held = (char *)memset(allocate<char>(size), byte, size);
  write_memory(wave, lane, site, to, size, plain, held, nullptr, 0);
  free(held);
}

// Adds the distinct units of memory that some lanes have just touched to `units`.
LOCAL void touched(Machine *m, u64 first_lane, u64 lanes, u64 unit, List<u64> &units) {
  units.count = 0;
  for (u64 lane = first_lane; lane < first_lane + lanes; lane++) {
    if (!(m->accessors >> lane & 1)) continue;
    for (u64 at = m->addresses[lane] / unit; at * unit < m->addresses[lane] + m->access_size; at++) {
      u64 index = 0;
      while (index < units.count && units.items[index] != at) index++;
      if (index == units.count) *units.grow(1) = at;
    }
  }
}

// Each cycle serves as many consecutive lanes as the banks have room for, and one word of each bank.
LOCAL void tally_access(Machine *m) {
  constexpr u64 line_size = 128;
  Tally &tally = m->tallies[m->access_site];
  List<u64> units = {};
  if (m->access_is_shared) {
    u64 lanes = m->wave_size;
    while (lanes > 1 && lanes * ((m->access_size + 3) / 4) > m->banks) lanes /= 2;
    for (u64 first = 0; first < m->wave_size; first += lanes) {
      u64 depths[64] = {}, deepest = 1;
      touched(m, first, lanes, 4, units);
      for (u64 i = 0; i < units.count; i++)
        if (++depths[units.items[i] % m->banks] > deepest) deepest++;
      tally.conflicts += deepest - 1;
    }
    tally.shared++;
  } else {
    touched(m, 0, m->wave_size, line_size, units);
    u64 least = (__builtin_popcountll(m->accessors) * m->access_size + line_size - 1) / line_size;
    tally.global++, tally.lines += units.count, tally.least_lines += least < units.count ? least : units.count;
  }
  free(units.items), m->accessors = 0;
}

// The log of printf has a record for each argument: its message, whether it is a string, its size, its bytes.
LOCAL char *log_record(Machine *m, u64 message, u64 is_string, u64 size) {
  u64 head[] = {message, is_string, size};
  memmove(m->output.grow(sizeof head), head, sizeof head);
  return m->output.grow(size);
}

EXPORT u64 begin_message(Wave *wave) { return wave->machine->messages++; }

EXPORT void log_word(Wave *wave, u64 message, u64 word) { memmove(log_record(wave->machine, message, 0, 8), &word, 8); }

EXPORT void log_string(Wave *wave, u64 lane, u64 site, u64 message, u64 pointer, u64 size) {
  read_memory(wave, lane, site, pointer, size, plain, log_record(wave->machine, message, 1, size), nullptr);
}

// Requests to the host, and printf on top of them. The runtime's side is rocclr/device/devhostcall.cpp,
// devhcmessages.cpp and devhcprintf.cpp in ROCm's clr.
//
// The runtime shares a buffer of packets, each with eight words for every lane. A wave takes a packet from
// the free stack, fills it, puts it on the ready stack and rings a doorbell. The answer comes in those words.
//: Words hostcall
using Words = ulong8;
struct PacketHeader { ulong next, active_lanes; uint service, control; };
struct Signal { slong kind, value; ulong *mailbox; uint event; };
// The stacks hold tickets. A ticket's low bits are the index of a packet, and the others count its uses, so
// that a packet that has been taken and put back is not mistaken for one that never left. Zero ends a stack.
struct HostcallBuffer {
  PacketHeader *headers;
  ulong (*payloads)[64][8];
  Signal *doorbell;
  ulong free_stack, ready_stack, index_mask;
};
constexpr int with_host = __HIP_MEMORY_SCOPE_SYSTEM;
constexpr uint awaits_answer = 1;

INLINE PacketHeader *header_of(HostcallBuffer *buffer, ulong ticket) {
  return buffer->headers + (ticket & buffer->index_mask);
}

// There is a packet for every wave that the device can run, so the stack is never empty.
INLINE ulong take_free_packet(HostcallBuffer *buffer) {
  ulong top = __hip_atomic_load(&buffer->free_stack, __ATOMIC_ACQUIRE, with_host);
  while (true) {
    ulong next = __hip_atomic_load(&header_of(buffer, top)->next, __ATOMIC_RELAXED, with_host);
    if (__hip_atomic_compare_exchange_strong(&buffer->free_stack, &top, next, __ATOMIC_ACQUIRE,
                                             __ATOMIC_ACQUIRE, with_host))
      return top;
    __builtin_amdgcn_s_sleep(1);
  }
}

INLINE void push_packet(ulong *stack, ulong ticket, PacketHeader *header) {
  ulong top = __hip_atomic_load(stack, __ATOMIC_RELAXED, with_host);
  while (true) {
    __hip_atomic_store(&header->next, top, __ATOMIC_RELAXED, with_host);
    if (__hip_atomic_compare_exchange_strong(stack, &top, ticket, __ATOMIC_RELEASE, __ATOMIC_RELAXED,
                                             with_host))
      return;
    __builtin_amdgcn_s_sleep(1);
  }
}

// The host waits for the value to change. If it may be asleep, there is a mailbox, and it needs an interrupt.
INLINE void ring(Signal *doorbell, uint event) {
  __hip_atomic_fetch_add(&doorbell->value, 1, __ATOMIC_RELEASE, with_host);
  if (!doorbell->mailbox) return;
  __hip_atomic_store(doorbell->mailbox, event, __ATOMIC_RELEASE, with_host);
  constexpr int interrupt = 1, event_bits = ISA_VERSION < 9000 ? 8 : ISA_VERSION / 1000 == 10 ? 23 : 24;
  __builtin_amdgcn_s_sendmsg(interrupt, event % (1u << event_bits));
}

// Gives the first word of this lane's answer.
OUT_OF_LINE ulong hostcall(uint service, Words request) {
  HostcallBuffer *buffer = hidden_argument<HostcallBuffer *>(CODE_OBJECT_VERSION < 5 ? 24 : 80);
  ulong active = ballot(true), ticket = 0;
  bool leads = lanes_below(active) == 0;
  if (leads) ticket = take_free_packet(buffer);
  ticket = from_first_lane(ticket);
  uint event = from_first_lane(buffer->doorbell->event);

  PacketHeader *header = header_of(buffer, ticket);
  ulong *slot = buffer->payloads[ticket & buffer->index_mask][lane()];
#pragma unroll
  for (int index = 0; index < 8; ++index) slot[index] = request[index];
  if (leads) header->active_lanes = active, header->service = service, header->control = awaits_answer;
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "");
  __builtin_amdgcn_wave_barrier();
  if (leads) {
    push_packet(&buffer->ready_stack, ticket, header);
    ring(buffer->doorbell, event);
  }
  __builtin_amdgcn_wave_barrier();

  while (wfany(__hip_atomic_load(&header->control, __ATOMIC_ACQUIRE, with_host) & awaits_answer))
    __builtin_amdgcn_s_sleep(1);
  ulong answer = slot[0];
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "");
  __builtin_amdgcn_wave_barrier();
  ulong one_use = buffer->index_mask + 1, renewed = ticket + one_use;
  if (leads) push_packet(&buffer->free_stack, renewed ? renewed : one_use, header);
  return answer;
}
//: send_part
// A message is sent in parts of up to seven words, after a descriptor. That has flags for the first and the
// last part, the count of words in bits 5 to 7, and from bit 8 the number that the host gave the message.
// The answer is the descriptor, or after the last part what printf returns.
constexpr ulong first_part = 1, last_part = 2;
INLINE ulong send_part(ulong descriptor, ulong flags, uint count, Words words) {
  constexpr uint printf_service = 2;
  words[0] = (descriptor & ~0xffull) | count << 5 | flags;
  return hostcall(printf_service, words);
}
//: printf_begin
// The first word of a message is 0 for standard output, and 1 for standard error.
INLINE ulong printf_begin(ulong stream) { return send_part(0, first_part, 1, Words{0, stream}); }
//: fprintf_stdout_begin
INLINE ulong fprintf_stdout_begin() { return printf_begin(0); }
//: fprintf_stderr_begin
INLINE ulong fprintf_stderr_begin() { return printf_begin(1); }
//: printf_append_args
INLINE ulong printf_append_args(ulong descriptor, uint count, ulong a, ulong b, ulong c, ulong d, ulong e,
                                ulong f, ulong g, uint is_last) {
  return send_part(descriptor, is_last ? last_part : 0, count, Words{0, a, b, c, d, e, f, g});
}
//: printf_append_string_n
// The length counts the final null. A null pointer is sent as an empty string.
OUT_OF_LINE ulong printf_append_string_n(ulong descriptor, const char *text, ulong length, uint is_last) {
  if (!text) length = 0;
  do {
    Words words = {};
    uint count = 0;
#pragma nounroll
    do {
      ulong word = 0;
#pragma nounroll
      for (int shift = 0; shift < 64 && length; shift += 8, --length) word |= ulong(uchar(*text++)) << shift;
      words[++count] = word;
    } while (length && count < 7);
    descriptor = send_part(descriptor, is_last && !length ? last_part : 0, count, words);
  } while (length);
  return descriptor;
}

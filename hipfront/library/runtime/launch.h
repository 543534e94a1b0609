// Where a thread is in its launch. From version 5 of the code object the sizes are hidden arguments of the
// kernel. Before that they are in the dispatch packet.
#define IN_CONSTANT __attribute__((address_space(4)))
template <class T> INLINE T read_at(IN_CONSTANT const void *start, int offset, uint index) {
  return ((IN_CONSTANT const T *)((IN_CONSTANT const char *)start + offset))[index];
}
//: hidden_argument
template <class T> INLINE T hidden_argument(int offset, uint index = 0) {
  return read_at<T>(__builtin_amdgcn_implicitarg_ptr(), offset, index);
}
//: in_dispatch_packet
template <class T> INLINE T in_dispatch_packet(int offset, uint index = 0) {
  return read_at<T>(__builtin_amdgcn_dispatch_ptr(), offset, index);
}
//: get_local_id
INLINE ulong get_local_id(uint axis) {
  if (axis == 0) return __builtin_amdgcn_workitem_id_x();
  if (axis == 1) return __builtin_amdgcn_workitem_id_y();
  return axis == 2 ? __builtin_amdgcn_workitem_id_z() : 0;
}
//: get_group_id
INLINE ulong get_group_id(uint axis) {
  if (axis == 0) return __builtin_amdgcn_workgroup_id_x();
  if (axis == 1) return __builtin_amdgcn_workgroup_id_y();
  return axis == 2 ? __builtin_amdgcn_workgroup_id_z() : 0;
}
//: get_global_offset
INLINE ulong get_global_offset(uint axis) {
  return axis < 3 ? hidden_argument<ulong>(CODE_OBJECT_VERSION < 5 ? 0 : 40, axis) : 0;
}
//: get_enqueued_local_size
INLINE ulong get_enqueued_local_size(uint axis) {
  if (axis > 2) return 1;
  if constexpr (CODE_OBJECT_VERSION < 5) return in_dispatch_packet<ushort>(4, axis);
  else return hidden_argument<ushort>(12, axis);
}
//: whole_groups last_group_size
// A grid may end in a smaller group.
INLINE uint whole_groups(uint axis) {
  if constexpr (CODE_OBJECT_VERSION < 5)
    return in_dispatch_packet<uint>(12, axis) / uint(get_enqueued_local_size(axis));
  else return hidden_argument<uint>(0, axis);
}
INLINE ushort last_group_size(uint axis) {
  if constexpr (CODE_OBJECT_VERSION < 5)
    return in_dispatch_packet<uint>(12, axis) % uint(get_enqueued_local_size(axis));
  else return hidden_argument<ushort>(18, axis);
}
//: get_local_size
INLINE ulong get_local_size(uint axis) {
  if (axis > 2) return 1;
  ushort whole = get_enqueued_local_size(axis), last = last_group_size(axis);
  return uint(get_group_id(axis)) < whole_groups(axis) ? whole : last;
}
//: get_num_groups
INLINE ulong get_num_groups(uint axis) {
  return axis < 3 ? whole_groups(axis) + (last_group_size(axis) != 0) : 1;
}
//: get_global_size
INLINE ulong get_global_size(uint axis) {
  return axis < 3 ? whole_groups(axis) * get_enqueued_local_size(axis) + last_group_size(axis) : 1;
}
//: get_global_id
INLINE ulong get_global_id(uint axis) {
  return get_group_id(axis) * get_enqueued_local_size(axis) + get_local_id(axis) + get_global_offset(axis);
}
//: get_work_dim
INLINE uint get_work_dim() {
  return CODE_OBJECT_VERSION < 5 ? in_dispatch_packet<ushort>(2) % 4 : hidden_argument<ushort>(64);
}
//: get_local_linear_id
INLINE ulong get_local_linear_id() {
  return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
}
//: get_global_linear_id
INLINE ulong get_global_linear_id() {
  ulong id = 0;
  for (int axis = 2; axis >= 0; --axis)
    id = id * get_global_size(axis) + get_global_id(axis) - get_global_offset(axis);
  return id;
}
//: cyclectr
#define cyclectr __builtin_readcyclecounter
//: steadyctr
#define steadyctr __builtin_readsteadycounter

//: initializer_list
namespace std {
template <class _T> class initializer_list {
  const _T *__first;
  size_t __count;

 public:
  using value_type = _T;
  using reference = const _T &;
  using const_reference = const _T &;
  using size_type = size_t;
  using iterator = const _T *;
  using const_iterator = const _T *;
  constexpr initializer_list() noexcept : __first(nullptr), __count(0) {}
  constexpr size_t size() const noexcept { return __count; }
  constexpr const _T *begin() const noexcept { return __first; }
  constexpr const _T *end() const noexcept { return __first + __count; }
};
}

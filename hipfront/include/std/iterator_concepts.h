// The concepts of <iterator>
//: __models
namespace std {
// An iterator that names no category claims random access, and its operations decide.
template <class _It> auto __claimed_category() {
  if constexpr (__is_pointer(_It)) return contiguous_iterator_tag();
  else if constexpr (requires { typename _It::iterator_concept; }) return typename _It::iterator_concept();
  else if constexpr (requires { typename _It::iterator_category; }) return typename _It::iterator_category();
  else return random_access_iterator_tag();
}
template <class _It, class _Tag> concept __models = __is_base_of(_Tag, decltype(std::__claimed_category<_It>()));
}
//: weakly_incrementable
namespace std {
template <class _It> concept weakly_incrementable = movable<_It> && requires(_It __it) { typename iter_difference_t<_It>; { ++__it } -> same_as<_It &>; __it++; };
}
//: incrementable
namespace std {
template <class _It> concept incrementable = regular<_It> && weakly_incrementable<_It> && requires(_It __it) { { __it++ } -> same_as<_It>; };
}
//: input_or_output_iterator
namespace std {
template <class _It> concept input_or_output_iterator = requires(_It __it) { typename type_identity<decltype(*__it) &>::type; } && weakly_incrementable<_It>;
}
//: indirectly_readable
namespace std {
template <class _It> concept indirectly_readable = requires(const __remove_cvref(_It) __it) { typename iter_value_t<_It>; *__it; };
}
//: indirectly_writable
namespace std {
template <class _It, class _T> concept indirectly_writable = requires(_It &&__it, _T &&__x) {
  *__it = static_cast<_T &&>(__x);
  const_cast<const iter_reference_t<_It> &&>(*__it) = static_cast<_T &&>(__x);
};
}
//: sentinel_for
namespace std {
template <class _End, class _It> concept sentinel_for = semiregular<_End> && input_or_output_iterator<_It> && __has_equality<_End, _It>;
}
//: sized_sentinel_for
namespace std {
template <class _End, class _It> concept sized_sentinel_for = sentinel_for<_End, _It> && requires(const _It &__it, const _End &__end) {
  { __end - __it } -> same_as<iter_difference_t<_It>>; { __it - __end } -> same_as<iter_difference_t<_It>>;
};
}
//: input_iterator
namespace std {
template <class _It> concept input_iterator = input_or_output_iterator<_It> && indirectly_readable<_It> && __models<_It, input_iterator_tag>;
}
//: output_iterator
namespace std {
template <class _It, class _T> concept output_iterator = input_or_output_iterator<_It> && indirectly_writable<_It, _T>;
}
//: forward_iterator
namespace std {
template <class _It> concept forward_iterator = input_iterator<_It> && __models<_It, forward_iterator_tag> && incrementable<_It> && sentinel_for<_It, _It>;
}
//: bidirectional_iterator
namespace std {
template <class _It> concept bidirectional_iterator = forward_iterator<_It> && __models<_It, bidirectional_iterator_tag> &&
    requires(_It __it) { { --__it } -> same_as<_It &>; { __it-- } -> same_as<_It>; };
}
//: random_access_iterator
namespace std {
template <class _It> concept random_access_iterator = bidirectional_iterator<_It> && __models<_It, random_access_iterator_tag> && totally_ordered<_It> &&
    sized_sentinel_for<_It, _It> && requires(_It __it, iter_difference_t<_It> __n) { __it += __n; __it -= __n; __it + __n; __n + __it; __it - __n; __it[__n]; };
}
//: contiguous_iterator
namespace std {
template <class _It> concept contiguous_iterator = random_access_iterator<_It> && __models<_It, contiguous_iterator_tag> && __is_lvalue_reference(iter_reference_t<_It>);
}

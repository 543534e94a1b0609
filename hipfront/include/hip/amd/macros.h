// The macros of AMD's headers that depend on NDEBUG or on the chip. The others are in target/system_macros.txt.
#ifdef NDEBUG
#define __hip_assert(condition)
#else
#define __hip_assert(condition) do { (condition) ? void() : __builtin_trap(); } while (0)
#endif

// The registers that say where a wave runs, and their fields. As in AMD's header, gfx12 gets those of gfx9.
#if defined(__GFX10__) || defined(__GFX11__)
#define HW_ID 23
#define HW_ID_SE_ID_OFFSET 18
#define HW_ID_SA_ID_OFFSET 16
#define HW_ID_SA_ID_SIZE 1
#define HW_ID_WGP_ID_OFFSET 10
#define HW_ID_WGP_ID_SIZE 4
#define HW_ID_CU_ID_SIZE 1
#else
#define HW_ID 4
#define HW_ID_SE_ID_OFFSET 13
#define HW_ID_CU_ID_SIZE 4
#endif
#if defined(__gfx908__) || defined(__gfx90a__) || defined(__GFX11__)
#define HW_ID_SE_ID_SIZE 3
#else
#define HW_ID_SE_ID_SIZE 2
#endif
#if defined(__gfx942__) || defined(__gfx950__)
#define __gfx94plus_clr__
#define XCC_ID 20
#define XCC_ID_XCC_ID_OFFSET 0
#define XCC_ID_XCC_ID_SIZE 4
#endif

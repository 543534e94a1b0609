%printf_args = type { i32, double, ptr }
@.str = private unnamed_addr constant [7 x i8] c"plain\0A\00", align 1
@.str.1 = private unnamed_addr constant [10 x i8] c"%c %f %s\0A\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"text\00", align 1

define dso_local void @_Z6reportcf(i8 noundef signext %c, float noundef %x) #0 {
entry:
  %c.addr = alloca i8, align 1
  %x.addr = alloca float, align 4
  %tmp = alloca %printf_args, align 8
  store i8 %c, ptr %c.addr, align 1
  store float %x, ptr %x.addr, align 4
  %0 = call i32 @vprintf(ptr @.str, ptr null)
  %1 = load i8, ptr %c.addr, align 1
  %2 = sext i8 %1 to i32
  %3 = load float, ptr %x.addr, align 4
  %4 = fpext contract float %3 to double
  %5 = getelementptr inbounds nuw %printf_args, ptr %tmp, i32 0, i32 0
  store i32 %2, ptr %5, align 4
  %6 = getelementptr inbounds nuw %printf_args, ptr %tmp, i32 0, i32 1
  store double %4, ptr %6, align 8
  %7 = getelementptr inbounds nuw %printf_args, ptr %tmp, i32 0, i32 2
  store ptr @.str.2, ptr %7, align 8
  %8 = call i32 @vprintf(ptr @.str.1, ptr %tmp)
  ret void
}
declare i32 @vprintf(ptr, ptr)

attributes #0 = { convergent mustprogress noinline nounwind optnone "target-features"="+sm_90a" }

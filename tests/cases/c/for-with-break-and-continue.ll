define dso_local void @_Z4loopv() #0 {
entry:
  %i = alloca i32, align 4, addrspace(5)
  %i.ascast = addrspacecast ptr addrspace(5) %i to ptr
  store i32 0, ptr %i.ascast, align 4
  br label %for.cond
for.cond:
  %0 = load i32, ptr %i.ascast, align 4
  %1 = icmp slt i32 %0, 4
  br i1 %1, label %for.body, label %for.end
for.body:
  %2 = call noundef zeroext i1 @_Z4skipv() #1
  br i1 %2, label %if.then, label %if.end
if.then:
  br label %for.inc
if.end:
  %3 = call noundef zeroext i1 @_Z4stopv() #1
  br i1 %3, label %if.then.1, label %if.end.1
if.then.1:
  br label %for.end
if.end.1:
  br label %for.inc
for.inc:
  %4 = load i32, ptr %i.ascast, align 4
  %5 = add nsw i32 %4, 1
  store i32 %5, ptr %i.ascast, align 4
  br label %for.cond, !llvm.loop !0
for.end:
  ret void
}
declare noundef zeroext i1 @_Z4skipv() #2
declare noundef zeroext i1 @_Z4stopv() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}

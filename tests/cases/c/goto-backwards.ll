define dso_local void @_Z6insistv() #0 {
entry:
  br label %retry
retry:
  %0 = call noundef zeroext i1 @_Z6failedv() #1
  br i1 %0, label %if.then, label %if.end
if.then:
  br label %retry
if.end:
  ret void
}
declare noundef zeroext i1 @_Z6failedv() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }

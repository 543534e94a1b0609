define dso_local noundef zeroext i1 @_Z4testv() #0 {
entry:
  %0 = call noundef zeroext i1 @_Z1av() #1
  br i1 %0, label %land.rhs, label %land.end
land.rhs:
  %1 = call noundef zeroext i1 @_Z1bv() #1
  br i1 %1, label %lor.end, label %lor.rhs
lor.rhs:
  %2 = call noundef zeroext i1 @_Z1cv() #1
  %3 = xor i1 %2, true
  br label %lor.end
lor.end:
  %4 = phi i1 [ true, %land.rhs ], [ %3, %lor.rhs ]
  br label %land.end
land.end:
  %5 = phi i1 [ false, %entry ], [ %4, %lor.end ]
  ret i1 %5
}
declare noundef zeroext i1 @_Z1av() #2
declare noundef zeroext i1 @_Z1bv() #2
declare noundef zeroext i1 @_Z1cv() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }

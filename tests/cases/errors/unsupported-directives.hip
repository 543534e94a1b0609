#import "header.h"
#embed "data.bin"

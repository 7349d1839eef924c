package spool

import "golang.org/x/sys/windows"

// removeOnClose has Windows, which removes no open file, do so when the process ends, however that ends.
const removeOnClose = windows.O_FILE_FLAG_DELETE_ON_CLOSE

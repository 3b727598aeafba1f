Cursor: p3
Status: done

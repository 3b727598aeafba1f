<R><Item><Note>Card <Pin>4711</Pin> sent <b>today</b>.</Note></Item></R>

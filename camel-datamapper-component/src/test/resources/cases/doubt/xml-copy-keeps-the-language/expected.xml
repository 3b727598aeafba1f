<R><Item><Text xml:lang="en">Do <b>not</b> freeze</Text></Item></R>

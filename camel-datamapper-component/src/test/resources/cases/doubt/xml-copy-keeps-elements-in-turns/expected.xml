<R><Item><Id>1</Id><Key>a</Key><Value>1</Value><Key>b</Key><Value>2</Value></Item></R>

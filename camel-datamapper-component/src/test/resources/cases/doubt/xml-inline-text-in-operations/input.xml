<R><Item><Id>2</Id><Text lang="en">Do <b>not</b> <a href="x">freeze <i>or</i><u> heat</u></a>,<br/>ever <b>again</b>.</Text></Item><Item><Id>1</Id><Text><b>Keep</b> <i>dry</i></Text></Item></R>

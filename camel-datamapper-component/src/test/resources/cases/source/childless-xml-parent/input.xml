<Export><Data count="0"/></Export>

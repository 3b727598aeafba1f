<D><R><Id>1</Id><Note>Call <Name>Quill</Name> today</Note></R></D>

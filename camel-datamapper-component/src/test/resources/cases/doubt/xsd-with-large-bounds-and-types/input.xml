<Book xmlns:i="http://www.w3.org/2001/XMLSchema-instance"><Entry id="1" i:type="Refund"/><Entry id="2"/></Book>

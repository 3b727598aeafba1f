<Response xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"><errors type="array"/><Error xsi:nil="true"/><Orders/></Response>

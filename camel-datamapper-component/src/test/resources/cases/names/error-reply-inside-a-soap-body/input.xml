<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body><GetResponse><Status>Failed</Status><Message>locked</Message><Orders/></GetResponse></s:Body></s:Envelope>

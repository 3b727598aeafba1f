<?xml version="1.0" encoding="UTF-8"?>
<env:Envelope xmlns:env="http://schemas.xmlsoap.org/soap/envelope/" xmlns:wd="urn:com.workday/bsvc">
  <env:Body>
    <wd:Get_Workers_Request>
      <wd:Request_Criteria>
        <wd:Transaction_Log_Criteria_Data>
          <wd:Transaction_Date_Range_Data>
            <wd:Updated_From>$$Updated_From</wd:Updated_From>
            <wd:Updated_Through>$$Updated_Through</wd:Updated_Through>
          </wd:Transaction_Date_Range_Data>
        </wd:Transaction_Log_Criteria_Data>
      </wd:Request_Criteria>
      <wd:Response_Filter>
        <wd:Page>$$Page</wd:Page>
        <wd:Count>100</wd:Count>
      </wd:Response_Filter>
    </wd:Get_Workers_Request>
  </env:Body>
</env:Envelope>

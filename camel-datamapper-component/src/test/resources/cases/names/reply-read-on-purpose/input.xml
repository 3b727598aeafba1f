<ErrorResponse code="401" message="bad password"/>

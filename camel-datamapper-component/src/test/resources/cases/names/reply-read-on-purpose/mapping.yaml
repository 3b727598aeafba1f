source: {records: Order}
headers: {code: $document.@code}

# Error texts in other languages, as the GNU C library's translation teams worded them.

- table: translations
  columns: {english: text, foreign: pattern}
  rows:
    - english: No such file or directory
      foreign: 'Datei oder Verzeichnis nicht gefunden|No existe el fichero o el directorio|Aucun fichier ou dossier de ce type|Nie ma takiego pliku ani katalogu|Arquivo ou diretório inexistente|Böyle bir dosya ya da dizin yok|Немає такого файла або каталогу|File o directory non esistente|Adresář nebo soubor neexistuje|Нет такого файла или каталога|Bestand of map bestaat niet|そのようなファイルやディレクトリはありません|没有那个文件或目录'
    - english: Permission denied
      foreign: 'Permission non accordée|Відмовлено у доступі|Keine Berechtigung|Отказано в доступе|Toegang geweigerd|Operace zamítnuta|Erişim engellendi|Permiso denegado|Permissão negada|Permesso negato|Brak dostępu|許可がありません|权限不够'
    - english: Operation not permitted
      foreign: 'Die Operation ist nicht erlaubt|Actie is niet toegestaan|Operazione non permessa|Operación no permitida|Operação não permitida|Opération non permise|Операция не позволена|Operacja niedozwolona|Operace není povolena|İşleme izin verilmedi|Дію заборонено|許可されていない操作です|不允许的操作'
    - english: Input/output error
      foreign: 'Помилка введення-виведення|Erreur d''entrée/sortie|Error de entrada/salida|Eingabe-/Ausgabefehler|Errore di input/output|Erro de entrada/saída|Błąd wejścia/wyjścia|Chyba vstupu/výstupu|Ошибка ввода/вывода|Invoer-/uitvoerfout|Girdi/Çıktı hatası|入力/出力エラーです|输入/输出错误'
    - english: cannot open shared object file
      foreign: 'не вдалося відкрити файл об''єктів спільного використання|no se puede abrir el fichero del objeto compartido|невозможно открыть разделяемый объектный файл|impossibile aprire il file oggetto condiviso|nie można otworzyć pliku obiektu dzielonego|Ne peut ouvrir le fichier d''objet partagé|não é possível abrir arquivo compartilhado|Kann die Shared-Object-Datei nicht öffnen|sdílený objektový soubor nelze otevřít|kan gedeeld objectbestand niet openen|paylaşımlı nesne dosyası açılamıyor|共有オブジェクトファイルを開けません|无法打开共享对象文件'
    - english: Segmentation fault
      foreign: 'Neoprávněný přístup do paměti \(SIGSEGV\)|Naruszenie ochrony pamięci|Errore di segmentazione|Speicherzugriffsfehler|Erreur de segmentation|Ошибка сегментирования|Violación de segmento|Falha de segmentação|Помилка адресування|Parçalama arızası|Segmentatiefout|段错误'
    - english: Aborted
      foreign: '^(?:Neúspěšně ukončen \(SIGABRT\)|Аварийный останов|İptal edildi|Abgebrochen|Afgebroken|Annullato|Przerwane|Перервано|Abortado|Abandon|已放弃|中止)'
    - english: cannot access
      foreign: '(?<=^ls: )(?:Zugriff auf|impossible d.accéder à|no se puede acceder a|impossibile accedere a|não foi possível acessar|невозможно получить доступ к)'
